# Debian's mbedTLS 2.28 comes with no CMake package. This finds version 2.28 or 3 alike.
find_path(MBEDTLS_INCLUDE_DIR mbedtls/ssl.h)
find_library(MBEDTLS_LIBRARY mbedtls)
find_library(MBEDX509_LIBRARY mbedx509)
find_library(MBEDCRYPTO_LIBRARY mbedcrypto)
include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(MbedTLS
    REQUIRED_VARS MBEDTLS_LIBRARY MBEDX509_LIBRARY MBEDCRYPTO_LIBRARY MBEDTLS_INCLUDE_DIR)

if(MbedTLS_FOUND AND NOT TARGET vantage_mbedtls)
    add_library(vantage_mbedtls UNKNOWN IMPORTED GLOBAL)
    set_target_properties(vantage_mbedtls PROPERTIES
        IMPORTED_LOCATION ${MBEDTLS_LIBRARY}
        INTERFACE_INCLUDE_DIRECTORIES ${MBEDTLS_INCLUDE_DIR}
        INTERFACE_LINK_LIBRARIES "${MBEDX509_LIBRARY};${MBEDCRYPTO_LIBRARY}")
    if(WIN32)
        target_link_libraries(vantage_mbedtls INTERFACE bcrypt ws2_32)
    endif()
endif()
